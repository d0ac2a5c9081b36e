<?xml version="1.0" encoding="utf-8"?>
<!-- Up to Android 11. The phone's backup takes the saves, and none of the web view's files. -->
<full-backup-content>
    <include domain="root" path="saves" />
</full-backup-content>
