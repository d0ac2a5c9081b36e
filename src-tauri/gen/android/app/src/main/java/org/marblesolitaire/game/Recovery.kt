package org.marblesolitaire.game

import android.os.SystemClock
import android.view.ViewGroup
import android.webkit.WebView
import androidx.activity.ComponentActivity
import androidx.lifecycle.DefaultLifecycleObserver
import androidx.lifecycle.LifecycleOwner

// A page that dies more often than this would go on dying.
private const val MOST_RELOADS = 3
private const val WITHIN_MILLIS = 60_000L

private val recentDeaths = mutableListOf<Long>()

/**
 * Answers `onRenderProcessGone`, as `.cargo/config.toml` arranges. A dead web view cannot reload,
 * but wry gives a recreated activity a new one. On false, Android ends the app.
 */
fun replaceDeadWebView(view: WebView): Boolean {
  (view.parent as? ViewGroup)?.removeView(view)
  view.destroy()
  val activity = view.context as? ComponentActivity ?: return false
  // The web views of earlier activities shared the process, and are told too.
  if (activity.isDestroyed) return true

  val now = SystemClock.elapsedRealtime()
  recentDeaths.removeAll { now - it > WITHIN_MILLIS }
  recentDeaths.add(now)
  if (recentDeaths.size > MOST_RELOADS) return false

  // At once if the game is in view. Otherwise the phone wanted the memory, so wait.
  activity.lifecycle.addObserver(
    object : DefaultLifecycleObserver {
      override fun onResume(owner: LifecycleOwner) {
        owner.lifecycle.removeObserver(this)
        activity.window.decorView.post { activity.recreate() }
      }
    }
  )
  return true
}
