package org.marblesolitaire.game

import android.app.Activity
import android.content.Intent
import android.webkit.JavascriptInterface
import androidx.annotation.Keep

/** The page's `window.shareSheet`. Android's web view has no `navigator.share`. */
@Keep
class ShareSheet(private val activity: Activity) {
  @JavascriptInterface
  fun open(text: String) {
    val message = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text)
    activity.runOnUiThread { activity.startActivity(Intent.createChooser(message, null)) }
  }
}
