services:
  parlor:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?set DISCORD_TOKEN, or put it in a .env file}
    volumes:
      - data:/data
    # Docker backs off to one restart a minute, which can still use up Discord's 1000 sign-ins a
    # day if the bot fails after connecting. Watch the health check.
    restart: unless-stopped

volumes:
  data:
