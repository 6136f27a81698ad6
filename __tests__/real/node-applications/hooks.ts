export function beforeAttempt() {
  const user = { name: () => "Mrs Seven", password: "kept in the worker" };
  return { context: { user: Object.assign(user, { self: user }) } };
}
