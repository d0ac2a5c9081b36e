// As much of Android, AndroidX, wry and Tauri as our Kotlin uses. Compiling against these finds
// syntax errors and missing names, and proves nothing about Android's own signatures.
// The test makes a file of each package.

package android
object R { object id { const val content = 0 } }

package android.app
open class Activity : android.content.Context() {
  val isDestroyed: Boolean get() = TODO()
  val window: android.view.Window get() = TODO()
  protected open fun onCreate(savedInstanceState: android.os.Bundle?) {}
  fun <T : android.view.View> findViewById(id: Int): T = TODO()
  fun recreate() {}
  fun runOnUiThread(action: Runnable) {}
}

package android.content
open class Context {
  val applicationContext: Context get() = TODO()
  val contentResolver: ContentResolver get() = TODO()
  fun startActivity(intent: Intent) {}
}
class ContentResolver {
  fun openOutputStream(uri: android.net.Uri, mode: String): java.io.OutputStream? = TODO()
}
class Intent(action: String) {
  fun setType(type: String?): Intent = TODO()
  fun putExtra(name: String, value: String?): Intent = TODO()
  companion object {
    const val ACTION_SEND = ""
    const val EXTRA_TEXT = ""
    fun createChooser(target: Intent, title: CharSequence?): Intent = TODO()
  }
}

package android.graphics
object Color { const val TRANSPARENT = 0 }

package android.net
class Uri { companion object { fun parse(text: String): Uri = TODO() } }

package android.os
class Bundle
object SystemClock { fun elapsedRealtime(): Long = TODO() }

package android.view
interface ViewParent
open class View {
  val context: android.content.Context get() = TODO()
  val parent: ViewParent? get() = TODO()
  fun post(action: Runnable): Boolean = TODO()
  fun setPadding(left: Int, top: Int, right: Int, bottom: Int) {}
}
open class ViewGroup : View(), ViewParent { fun removeView(view: View) {} }
class Window {
  val decorView: View get() = TODO()
  fun setBackgroundDrawableResource(id: Int) {}
}

package android.webkit
annotation class JavascriptInterface
class RenderProcessGoneDetail
open class WebView : android.view.ViewGroup() {
  fun addJavascriptInterface(target: Any, name: String) {}
  fun destroy() {}
}
open class WebViewClient {
  open fun onRenderProcessGone(view: WebView, detail: RenderProcessGoneDetail): Boolean = TODO()
}

package androidx.activity
open class ComponentActivity : android.app.Activity(), androidx.lifecycle.LifecycleOwner {
  override val lifecycle: androidx.lifecycle.Lifecycle get() = TODO()
}
class SystemBarStyle {
  companion object {
    fun auto(lightScrim: Int, darkScrim: Int, detectDarkMode: (Any) -> Boolean): SystemBarStyle = TODO()
  }
}
fun ComponentActivity.enableEdgeToEdge(status: SystemBarStyle = TODO(), navigation: SystemBarStyle = TODO()) {}

package androidx.annotation
annotation class Keep

package androidx.core.graphics
class Insets(val left: Int, val top: Int, val right: Int, val bottom: Int) {
  companion object { val NONE: Insets = TODO() }
}

package androidx.core.view
import android.view.View
import androidx.core.graphics.Insets
object ViewCompat {
  fun setOnApplyWindowInsetsListener(view: View, listener: (View, WindowInsetsCompat) -> WindowInsetsCompat) {}
}
class WindowInsetsCompat {
  fun getInsets(types: Int): Insets = TODO()
  object Type {
    fun systemBars(): Int = TODO()
    fun displayCutout(): Int = TODO()
    fun ime(): Int = TODO()
  }
  class Builder(insets: WindowInsetsCompat) {
    fun setInsets(types: Int, insets: Insets): Builder = TODO()
    fun setDisplayCutout(cutout: Any?): Builder = TODO()
    fun build(): WindowInsetsCompat = TODO()
  }
}

package androidx.lifecycle
interface LifecycleOwner { val lifecycle: Lifecycle }
interface DefaultLifecycleObserver { fun onResume(owner: LifecycleOwner) {} }
class Lifecycle {
  fun addObserver(observer: DefaultLifecycleObserver) {}
  fun removeObserver(observer: DefaultLifecycleObserver) {}
}

package app.tauri.annotation
annotation class Command
annotation class InvokeArg
annotation class TauriPlugin

package app.tauri.plugin
abstract class Plugin(activity: android.app.Activity)
class Invoke {
  fun <T> parseArgs(type: Class<T>): T = TODO()
  fun resolve() {}
  fun reject(message: String?) {}
}
