<?xml version="1.0" encoding="utf-8"?>
<!-- In place of Tauri's, which asks for the network and has an entry for televisions. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <application
        android:allowBackup="true"
        android:dataExtractionRules="@xml/marble_data_extraction_rules"
        android:fullBackupContent="@xml/marble_backup_rules"
        android:icon="@mipmap/marble_icon"
        android:label="@string/app_name"
        android:theme="@style/MarbleTheme">
        <activity
            android:name=".MainActivity"
            android:configChanges="keyboard|keyboardHidden|locale|orientation|screenLayout|screenSize|smallestScreenSize|uiMode"
            android:exported="true"
            android:launchMode="singleTask"
            android:screenOrientation="fullUser"
            android:windowSoftInputMode="adjustResize">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
    </application>
</manifest>
