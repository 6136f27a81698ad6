# Sourced from the repository's root: where the real components live, and how they are run.
export REAL_CACHE="$PWD/.cache/real"
export UV_CACHE_DIR="$REAL_CACHE/uv-cache" UV_PYTHON_DOWNLOADS=never
export PATH="$PWD/node_modules/node/bin:$REAL_CACHE/uv/bin:$REAL_CACHE/actions/bin:$PATH"

# act, agents-cli and Google's SDKs call home by default, so they get a network that has nothing but loopback.
loopback_only() {
  local flags=(--net)
  [ "$(id -u)" = 0 ] || flags+=(--map-root-user)
  NO_GCE_CHECK=true GCE_METADATA_HOST=127.0.0.1:9 GCE_METADATA_IP=127.0.0.1:9 \
    unshare "${flags[@]}" sh -c 'ip link set lo up && exec "$@"' sh "$@"
}
