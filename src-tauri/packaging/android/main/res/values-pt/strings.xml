<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">Resta Um</string>
    <string name="main_activity_title">Resta Um</string>
</resources>
