package org.w3c.dom.events;

import org.w3c.dom.views.AbstractView;

/** An event of a pointer. */
public interface MouseEvent extends UIEvent {
    int getScreenX();

    int getScreenY();

    int getClientX();

    int getClientY();

    boolean getCtrlKey();

    boolean getShiftKey();

    boolean getAltKey();

    boolean getMetaKey();

    short getButton();

    EventTarget getRelatedTarget();

    void initMouseEvent(String type, boolean bubbles, boolean cancelable, AbstractView view, int detail, int screenX,
            int screenY, int clientX, int clientY, boolean ctrl, boolean alt, boolean shift, boolean meta, short button,
            EventTarget related);
}
