services:
  parlor:
    build: .
    environment:
      # Not a required variable, or `logs`, `ps` and `down` would need the token too.
      DISCORD_TOKEN: ${DISCORD_TOKEN:-}
      PARLOR_PUBLIC_URL: ${PARLOR_PUBLIC_URL:-}
    ports:
      # For Word Hunt's page. A proxy on this host brings the public address here.
      - 127.0.0.1:9185:9185
    volumes:
      - data:/data
    restart: unless-stopped

volumes:
  data:
