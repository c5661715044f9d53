package java.util;

/** What the interfaces of listeners extend. */
public interface EventListener {}
