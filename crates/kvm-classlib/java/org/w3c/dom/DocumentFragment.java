package org.w3c.dom;

/** Nodes that are inserted together. */
public interface DocumentFragment extends Node {}
