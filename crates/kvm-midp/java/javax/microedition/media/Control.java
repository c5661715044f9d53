package javax.microedition.media;

/** A way to control a player. */
public interface Control {}
