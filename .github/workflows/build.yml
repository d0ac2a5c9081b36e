name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  CARGO_TARGET_DIR: ${{ github.workspace }}/target

jobs:
  checks:
    name: ${{ matrix.script }}
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        script: [test full, check-targets, check-install]
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
        with:
          cache: ${{ matrix.script }}
      - name: Let the check play in a network namespace
        if: matrix.script == 'check-install'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: scripts/${{ matrix.script }}

  web:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: checks
    runs-on: ubuntu-24.04
    # A later push waits, so that a deployment is never cut short.
    concurrency:
      group: pages
      cancel-in-progress: false
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
        with:
          cache: web
      - id: pages
        uses: actions/configure-pages@v5
      - run: scripts/web build
        env:
          MARBLE_SITE_URL: ${{ steps.pages.outputs.base_url }}/
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/web
      - name: See that no later push has overtaken this one
        id: head
        run: echo "sha=$(git ls-remote origin refs/heads/main | cut -f1)" >>"$GITHUB_OUTPUT"
      - id: deployment
        if: steps.head.outputs.sha == github.sha
        uses: actions/deploy-pages@v4

  desktop:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old Ubuntu, because a package needs a C library as new as the one it was built on.
          - { runner: ubuntu-24.04, container: "ubuntu:22.04", bundles: deb rpm }
          - { runner: macos-26, bundles: dmg }
          - { runner: windows-2025, bundles: nsis }
    steps:
      - name: Give the container what the actions need
        if: matrix.container
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates curl git zstd
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - run: scripts/package ${{ matrix.bundles }}
        env:
          MARBLE_SITE_URL: ${{ vars.MARBLE_SITE_URL }}
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_SIGNING_IDENTITY: ${{ secrets.APPLE_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
      - uses: actions/upload-artifact@v7
        with:
          name: package-${{ matrix.runner }}
          path: target/packages/*
          if-no-files-found: error

  android:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    env:
      HAS_KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - name: Install the SDK's platforms
        run: |
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" "platforms;android-36" "platforms;android-37.0"
      - name: Build
        env:
          MARBLE_SITE_URL: ${{ vars.MARBLE_SITE_URL }}
          ANDROID_KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          ANDROID_KEY_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: |
          if [ -n "$ANDROID_KEYSTORE_BASE64" ]; then
            export ANDROID_KEYSTORE="$RUNNER_TEMP/release.keystore"
            base64 --decode <<<"$ANDROID_KEYSTORE_BASE64" >"$ANDROID_KEYSTORE"
          fi
          scripts/android
      # Signed with a key that is thrown away, an APK could only be updated by uninstalling it,
      # which deletes the saves. So without a keystore it goes to the emulator and no further.
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ env.HAS_KEYSTORE == 'true' && 'package-android' || 'android-for-the-emulator-only' }}
          path: target/packages/*
          if-no-files-found: error
          retention-days: ${{ env.HAS_KEYSTORE == 'true' && 90 || 1 }}
      - if: env.HAS_KEYSTORE != 'true'
        run: echo "::warning::There is no keystore, so no APK or AAB will be published."

  # Nothing needs this job, so an emulator that fails to start holds up no package.
  emulator:
    needs: android
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v8
        with:
          pattern: "*android*"
          merge-multiple: true
          path: target/packages
      - name: Give the emulator KVM, and the 7.4 GB of disk that it asks for
        run: |
          sudo chmod a+rw /dev/kvm
          sudo rm -rf /usr/share/dotnet /usr/local/.ghcup
      - name: See the board in an emulator
        uses: reactivecircus/android-emulator-runner@v2
        with:
          # Older images come with a web view that is too old.
          api-level: 35
          target: google_apis
          arch: x86_64
          disk-size: 4096M
          script: scripts/check-apk

  ios:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: macos-26
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - run: brew install xcodegen libimobiledevice
      - run: scripts/ios --export-method app-store-connect
        env:
          MARBLE_SITE_URL: ${{ vars.MARBLE_SITE_URL }}
          APPLE_DEVELOPMENT_TEAM: ${{ secrets.APPLE_DEVELOPMENT_TEAM }}
          IOS_IDENTIFIER: ${{ vars.IOS_IDENTIFIER }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
      - uses: actions/upload-artifact@v7
        with:
          name: package-ios
          path: target/packages/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [checks, desktop, android, ios]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: package-*
          merge-multiple: true
      - name: See that every package is there, with the tag's version
        env:
          HAS_KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 != '' }}
        run: |
          name="marble-solitaire-${GITHUB_REF_NAME#v}"
          ls "$name"-*.{deb,rpm,dmg,exe,ipa}
          [ "$HAS_KEYSTORE" != true ] || ls "$name"-*.{apk,aab}
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum marble-solitaire-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes marble-solitaire-* SHA256SUMS
