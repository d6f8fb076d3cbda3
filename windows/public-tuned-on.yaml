# Public sessions that the built-in provider was fitted and fixed on, so their figures flatter it.
# The labels are model-labelled: two blind runs of one model. Each repository's owner counts as one machine.
format: wicket-window
version: 1
fitting: tuned-on
time_zone: UTC
from: 2026-01-01
to: 2026-08-31
hosts: [claude-code, codex]
sources:
  - path: armelhbobdad-bmad-module-skill-forge
    repository: github.com/armelhbobdad/bmad-module-skill-forge
    commit: ca55adef5c3b6d38c5d33c18ac9d5dc9baf4e893
    licence: MIT
    machine: armelhbobdad
  - path: basher83-Omni-Scale
    repository: github.com/basher83/Omni-Scale
    commit: ac6163dff24f98ea20ea19d9a18202c4cf8398de
    licence: MIT
    machine: basher83
  - path: basher83-tailnet-microservices
    repository: github.com/basher83/tailnet-microservices
    commit: 41a1ecc6d17cf4302daf4ce6957b795e4e090c5c
    licence: MIT
    machine: basher83
  - path: jdx-hk
    repository: github.com/jdx/hk
    commit: 6eb3f8b24548e894551674489163d2edfe996cb4
    licence: MIT
    machine: jdx
  - path: jdx-mise
    repository: github.com/jdx/mise
    commit: 08f23942f7740d472f6c42f23e5f5d8aaa29e3c4
    licence: MIT
    machine: jdx
  - path: M-Thisness-M-Claude
    repository: github.com/M-Thisness/M-Claude
    commit: 5a8d89ee3677906aec18f7beb518a5a08e72a002
    licence: CC0-1.0
    machine: M-Thisness
  - path: raman325-lock_code_manager
    repository: github.com/raman325/lock_code_manager
    commit: 32fa88781e4bf8b419e5fc532124e68c94b5b540
    licence: MIT
    machine: raman325
  - path: shunkakinoki-dotfiles
    repository: github.com/shunkakinoki/dotfiles
    commit: 02a10010f2cf730b5c29e56abd96573a155a8112
    licence: MIT
    machine: shunkakinoki
