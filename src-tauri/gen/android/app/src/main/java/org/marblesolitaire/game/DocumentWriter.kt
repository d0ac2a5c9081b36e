package org.marblesolitaire.game

import android.app.Activity
import android.net.Uri
import app.tauri.annotation.Command
import app.tauri.annotation.InvokeArg
import app.tauri.annotation.TauriPlugin
import app.tauri.plugin.Invoke
import app.tauri.plugin.Plugin
import java.io.IOException
import java.io.OutputStream
import kotlin.concurrent.thread

@InvokeArg
class WriteArguments {
  lateinit var uri: String
  lateinit var text: String
}

/**
 * Writes an export where the player chose. Tauri's fs plugin would hand the file to Rust, and
 * Google Drive uploads a file only when Java closes it.
 */
@TauriPlugin
class DocumentWriter(activity: Activity) : Plugin(activity) {
  private val resolver = activity.applicationContext.contentResolver

  @Command
  fun write(invoke: Invoke) {
    val arguments = invoke.parseArgs(WriteArguments::class.java)
    thread {
      try {
        open(Uri.parse(arguments.uri)).use { it.write(arguments.text.toByteArray()) }
        invoke.resolve()
      } catch (error: Exception) {
        invoke.reject(error.message ?: error.toString())
      }
    }
  }

  // Plain "w" can leave the end of an earlier file, and not every provider knows the other two.
  private fun open(uri: Uri): OutputStream =
    listOf("wt", "rwt").firstNotNullOfOrNull { runCatching { resolver.openOutputStream(uri, it) }.getOrNull() }
      ?: resolver.openOutputStream(uri, "w")
      ?: throw IOException("The file cannot be opened")
}
