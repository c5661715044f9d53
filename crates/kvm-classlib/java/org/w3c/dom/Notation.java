package org.w3c.dom;

/** A notation that a DTD declares. */
public interface Notation extends Node {
    String getPublicId();

    String getSystemId();
}
