<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="table">#efe7d8</color>
    <color name="icon_background">#1d2b2a</color>
</resources>
