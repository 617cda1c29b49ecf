# yaml-language-server: $schema=./schemas/game.json
format: 1
title: F
languages: [en]
