name: Set up yut
description: Puts the dice yut judge on the PATH, from its release or from a build that is cached.

runs:
  using: composite
  steps:
    - id: release
      shell: bash
      env:
        RELEASES: ${{ github.server_url }}/${{ github.action_repository }}/releases/download
      run: |
        echo "$RUNNER_TEMP/yut/bin" >>"$GITHUB_PATH"
        status=0
        bash "$GITHUB_ACTION_PATH/packaging/download.sh" "$RELEASES" "$RUNNER_TEMP/yut/bin" || status=$?
        ((status == 4)) || exit "$status"
        cd "$GITHUB_ACTION_PATH"
        sources=$(find Cargo.* src crates -type f | sort | git hash-object --stdin-paths | git hash-object --stdin)
        echo "sources=$sources" >>"$GITHUB_OUTPUT"
    - id: cache
      if: steps.release.outputs.sources
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/yut
        key: yut-${{ runner.os }}-${{ runner.arch }}-${{ steps.release.outputs.sources }}
    - if: steps.release.outputs.sources && steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: cargo install --locked --path "$GITHUB_ACTION_PATH" --root "$RUNNER_TEMP/yut"
    # Saved at once, since a job in which a solver fails would not save it at its end.
    - if: steps.release.outputs.sources && steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/yut
        key: ${{ steps.cache.outputs.cache-primary-key }}
