<?xml version="1.0" encoding="utf-8"?>
<!-- From Android 12. The phone's backup takes the saves, and none of the web view's files. -->
<data-extraction-rules>
    <cloud-backup>
        <include domain="root" path="saves" />
    </cloud-backup>
    <device-transfer>
        <include domain="root" path="saves" />
    </device-transfer>
</data-extraction-rules>
