<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="table_light">#efe7d8</color>
    <color name="table_dark">#0f1717</color>
    <color name="table">@color/table_light</color>
    <color name="icon_background">#1d2b2a</color>

    <style name="MarbleTheme" parent="Theme.Material3.DayNight.NoActionBar">
        <!-- This shows behind the system bars until the page names its theme. -->
        <item name="android:windowBackground">@color/table</item>
    </style>
</resources>
