services:
  parlor:
    build: .
    environment:
      # Not a required variable, or `logs`, `ps` and `down` would need the token too.
      DISCORD_TOKEN: ${DISCORD_TOKEN:-}
    volumes:
      - data:/data
    restart: unless-stopped

volumes:
  data:
