name: smelltest
description: Finds skipped, deleted and weakened tests, and checks that were switched off, in a pull request.
branding:
  icon: check-circle
  color: yellow

inputs:
  base:
    description: The branch, tag or commit to compare with. By default, the base of the pull request or the merge queue.
    default: ""
  working-directory:
    description: The checkout, or a project inside it.
    default: "."
  fail-on-warning:
    description: Whether a warning fails the step.
    default: "true"

runs:
  using: composite
  steps:
    # Inputs reach the script as variables, so that none of them is ever read as code.
    - name: Check the pull request
      shell: bash
      env:
        SMELLTEST_BASE: ${{ inputs.base }}
        SMELLTEST_FOLDER: ${{ inputs.working-directory }}
        SMELLTEST_FAIL_ON_WARNING: ${{ inputs.fail-on-warning }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action.sh"
