package org.w3c.dom.ls;

import org.w3c.dom.traversal.NodeFilter;

/** Chooses the nodes that are written. */
public interface LSSerializerFilter extends NodeFilter {
    int getWhatToShow();
}
