# Public sessions that nothing was fitted or fixed on. They give the headline figures.
# The labels are model-labelled: two blind runs of one model. Each repository's owner counts as one machine.
format: wicket-window
version: 1
fitting: kept-out
time_zone: UTC
from: 2025-06-01
to: 2026-08-31
hosts: [claude-code, codex]
sources:
  - path: entireio-git-sync
    repository: github.com/entireio/git-sync
    commit:
      - 8e24a4e9214edf84e753675e5c3ebe0f60e15264
      - 131d6418009c8ca6a6329d55f9d7549304cf87b0
      - 349b70c572d13cc7824311f76f0fc7ab98698e90
      - ffb3a8442952a0a0f1cacf51e1509b4a3116008a
    licence: MIT
    machine: entireio
  - path: FSM1-cipher-box
    repository: github.com/FSM1/cipher-box
    commit: e227f1183b594fa6bd5dbe58c75272434067e89b
    licence: MIT
    machine: FSM1
  - path: handgemacht-ai-claude-code-log
    repository: github.com/handgemacht-ai/claude-code-log
    commit: 13161950a8af501ccf53b726aa3e9bcffbba2535
    licence: MIT
    machine: handgemacht-ai
