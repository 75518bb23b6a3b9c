# Opens PostgreSQL and Redis to workers on other hosts. Neither encrypts, so the address must be
# loopback (for an SSH tunnel) or a VPN's. See docs/deploying.md.
services:
  postgres:
    ports: ["${NIMMT_POSTGRES_LISTEN:-127.0.0.1:5432}:5432"]
  redis:
    ports: ["${NIMMT_REDIS_LISTEN:-127.0.0.1:6379}:6379"]
