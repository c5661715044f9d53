package org.w3c.dom;

/** Is told when a node with data is copied, renamed or adopted. */
public interface UserDataHandler {
    short NODE_CLONED = 1;
    short NODE_IMPORTED = 2;
    short NODE_DELETED = 3;
    short NODE_RENAMED = 4;
    short NODE_ADOPTED = 5;

    void handle(short operation, String key, Object data, Node source, Node result);
}
