# Load the image, put DISCORD_TOKEN=... in a .env file beside this one, and run: docker compose up -d
name: wordhaunt
services:
  bot:
    image: wordhaunt
    pull_policy: never
    env_file:
      - path: .env
        required: false
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put DISCORD_TOKEN=... in a .env file beside compose.yaml}
    volumes:
      - data:/data
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
volumes:
  data:
