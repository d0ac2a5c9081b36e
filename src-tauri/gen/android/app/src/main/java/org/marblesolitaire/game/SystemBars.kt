package org.marblesolitaire.game

import android.app.Activity
import android.graphics.Color
import android.view.View
import android.webkit.JavascriptInterface
import androidx.activity.ComponentActivity
import androidx.activity.SystemBarStyle
import androidx.activity.enableEdgeToEdge
import androidx.annotation.Keep
import androidx.core.graphics.Insets
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat

/**
 * Keeps the page out from under the system bars, the camera's cut-out and the keyboard.
 * The page cannot do it alone: older web views tell it that its safe-area insets are zero.
 */
fun Activity.keepClearOfSystemBars() {
  val obstacles =
    WindowInsetsCompat.Type.systemBars() or
      WindowInsetsCompat.Type.displayCutout() or
      WindowInsetsCompat.Type.ime()

  ViewCompat.setOnApplyWindowInsetsListener(findViewById<View>(android.R.id.content)) { frame, insets ->
    val covered = insets.getInsets(obstacles)
    frame.setPadding(covered.left, covered.top, covered.right, covered.bottom)
    // Zeroed, so that a newer web view does not leave the same room again.
    WindowInsetsCompat.Builder(insets).setInsets(obstacles, Insets.NONE).setDisplayCutout(null).build()
  }
}

/** The page's `window.systemBars`. The game's theme need not be the system's. */
@Keep
class SystemBars(private val activity: ComponentActivity) {
  @JavascriptInterface
  fun setDark(isDark: Boolean) {
    activity.runOnUiThread {
      val style = SystemBarStyle.auto(Color.TRANSPARENT, Color.TRANSPARENT) { isDark }
      activity.enableEdgeToEdge(style, style)
      activity.window.setBackgroundDrawableResource(if (isDark) R.color.table_dark else R.color.table_light)
    }
  }
}
