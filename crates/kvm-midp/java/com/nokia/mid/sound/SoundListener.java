package com.nokia.mid.sound;

/** Hears when a sound starts and stops. */
public interface SoundListener {
    void soundStateChanged(Sound sound, int event);
}
