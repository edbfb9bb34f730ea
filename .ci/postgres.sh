# Sourced by .ci/run. Installs PostgreSQL, and the PgBouncer and OpenSSL that some tests start. Unless
# TEST_DATABASE_URL is set, it then starts a throwaway server on loopback, exports its URL, and stops
# it again when the script ends.

newest_postgres() { find /usr/lib/postgresql -name initdb -printf '%h\n' 2>/dev/null | sort -V | tail -n 1; }
# PostgreSQL refuses to run as root.
as_owner() { if [ "$(id -u)" = 0 ]; then (cd / && runuser -u nobody -- "$@"); else "$@"; fi; }

if [ -z "$(newest_postgres)" ] || [ ! -x /usr/sbin/pgbouncer ] || ! command -v openssl >/dev/null; then
    sudo=$([ "$(id -u)" = 0 ] || echo sudo)
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes postgresql pgbouncer openssl
fi
[ -z "${TEST_DATABASE_URL:-}" ] || return 0

postgres=$(newest_postgres)
cluster=$(as_owner env TMPDIR=/tmp mktemp -d)
port=$(python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')

as_owner "$postgres/initdb" --pgdata "$cluster" --username parlor --auth trust \
    --encoding UTF8 --no-locale --no-sync >/dev/null
trap 'as_owner "$postgres/pg_ctl" stop --pgdata "$cluster" --mode immediate --silent; rm -rf "$cluster"' EXIT
as_owner "$postgres/pg_ctl" start --pgdata "$cluster" --log "$cluster/log" --wait --silent \
    --options "-h 127.0.0.1 -p $port -k $cluster -c fsync=off -c max_connections=300"
export TEST_DATABASE_URL="postgres://parlor@127.0.0.1:$port/postgres"
