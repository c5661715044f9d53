package org.w3c.dom.traversal;

import org.w3c.dom.DOMException;
import org.w3c.dom.Node;

/** Makes iterators and walkers. */
public interface DocumentTraversal {
    NodeIterator createNodeIterator(Node root, int whatToShow, NodeFilter filter, boolean expandsEntities)
            throws DOMException;

    TreeWalker createTreeWalker(Node root, int whatToShow, NodeFilter filter, boolean expandsEntities)
            throws DOMException;
}
