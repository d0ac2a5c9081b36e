<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="table">#0f1717</color>
</resources>
