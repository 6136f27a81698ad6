/**
 * Reads each object once, however often it is asked for. What cannot be read is undefined: the tap sees whatever a
 * client or a server sends, and must not break the agent over it.
 */
export function readOnce<Key extends object, Value>(
  read: (key: Key) => Value | undefined,
): (key: Key) => Value | undefined {
  const known = new WeakMap<Key, Value | undefined>();
  return (key) => {
    try {
      if (!known.has(key)) known.set(key, read(key));
    } catch {
      known.set(key, undefined);
    }
    return known.get(key);
  };
}
