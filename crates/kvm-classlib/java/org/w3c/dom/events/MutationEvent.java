package org.w3c.dom.events;

import org.w3c.dom.Node;

/** A change to a tree. */
public interface MutationEvent extends Event {
    short MODIFICATION = 1;
    short ADDITION = 2;
    short REMOVAL = 3;

    Node getRelatedNode();

    String getPrevValue();

    String getNewValue();

    String getAttrName();

    short getAttrChange();

    void initMutationEvent(String type, boolean bubbles, boolean cancelable, Node related, String oldValue,
            String newValue, String attribute, short change);
}
