# Put the bot's token in .env, as in .env.example. Then run: docker compose up --detach

services:
  mastermind:
    # This is the image of a release, if you have loaded one. Otherwise it is built from the source.
    image: mastermind
    pull_policy: never
    build:
      context: .
      dockerfile: config/Dockerfile
    env_file: .env
    restart: unless-stopped
    volumes:
      - data:/data

volumes:
  data:
    name: mastermind
