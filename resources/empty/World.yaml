format: 2
id: empty
title: An Empty World

rooms:
  - id: first-room
    name: First Room
