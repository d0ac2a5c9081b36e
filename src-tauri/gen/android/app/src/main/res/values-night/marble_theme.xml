<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="table">@color/table_dark</color>
</resources>
