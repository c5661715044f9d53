package org.w3c.dom.views;

/** A presentation of a document. */
public interface AbstractView {
    DocumentView getDocument();
}
