<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <!-- Debug builds only: "tauri android dev" serves the page over the network. -->
    <uses-permission android:name="android.permission.INTERNET" />
</manifest>
