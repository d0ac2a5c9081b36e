<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">Solitario con biglie</string>
    <string name="main_activity_title">Solitario con biglie</string>
</resources>
