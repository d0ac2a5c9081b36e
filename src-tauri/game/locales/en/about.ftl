privacy = Privacy
privacy-text =
    The game collects nothing. It has no account, no advertising and no tracking.
    Your rounds stay on your device, unless you export or share them yourself.
