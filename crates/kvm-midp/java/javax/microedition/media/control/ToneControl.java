package javax.microedition.media.control;

import javax.microedition.media.Control;

/** Gives the tone device a tune. */
public interface ToneControl extends Control {
    byte SILENCE = -1;
    byte VERSION = -2;
    byte TEMPO = -3;
    byte RESOLUTION = -4;
    byte BLOCK_START = -5;
    byte BLOCK_END = -6;
    byte PLAY_BLOCK = -7;
    byte SET_VOLUME = -8;
    byte REPEAT = -9;
    byte C4 = 60;

    void setSequence(byte[] sequence);
}
