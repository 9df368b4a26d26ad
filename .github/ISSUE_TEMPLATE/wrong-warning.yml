name: A wrong warning
description: smelltest warned, or sent the agent back, when it should not have.
title: "Wrong warning: "
body:
  - type: markdown
    attributes:
      value: To settle the warning in your own session, run `smelltest dismiss` or type `/smell dismiss`.
  - type: textarea
    id: why
    attributes:
      label: Why is the warning wrong?
      description: >-
        What really happened? The report keeps only what the verdict rests on, so name any command, or any sentence of
        the agent's, that smelltest should have taken into account.
    validations:
      required: true
  - type: textarea
    id: report
    attributes:
      label: The report
      description: >-
        Run `smelltest report` in the project, and paste the lines that start with `{`. They hold the version, the
        agent, the claim and the lines that decided. Paste them even if they do not replay.
      render: json
    validations:
      required: true
  - type: checkboxes
    id: read
    attributes:
      label: Before you send it
      options:
        - label: I have read the report, and it holds nothing that I want to keep private.
          required: true
