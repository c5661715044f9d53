package org.w3c.dom;

/** A reference to an entity. Its children cannot be changed. */
public interface EntityReference extends Node {}
