package org.w3c.dom;

/** Receives errors, and says whether to go on. */
public interface DOMErrorHandler {
    boolean handleError(DOMError error);
}
