import static probe.Probe.show;

import java.awt.Component;
import java.awt.Desktop;
import java.awt.Point;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.io.Serializable;
import java.rmi.RemoteException;
import java.util.Arrays;
import javax.naming.Name;
import javax.swing.JFrame;

/** A class that the library leaves out can be named, and has its true kind and supertypes. */
public class StandIns {
    public static void main(String[] args) {
        for (Class<?> type : new Class<?>[] {Point.class, Point2D.Float.class, Name.class, Desktop.Action.class, RemoteException.class}) {
            show(type.getSimpleName(), () -> type + " " + type.getModifiers() + " " + type.isInterface() + " " + type.isEnum() + " "
                    + type.getSuperclass() + " " + Arrays.toString(type.getInterfaces()));
        }
        show("identity", () -> Point.class.getSuperclass() == Point2D.class && Point[][].class.getComponentType() == new Point[0].getClass());
        show("supertypes", () -> new boolean[] {Component.class.isAssignableFrom(JFrame.class), JFrame.class.isAssignableFrom(Component.class),
            Serializable.class.isAssignableFrom(JFrame.class), IOException.class.isAssignableFrom(RemoteException.class),
            Comparable.class.isAssignableFrom(Name.class), Runnable.class.isAssignableFrom(Name.class)});
        show("instanceof", () -> (Object) "text" instanceof Name || (Object) args instanceof Point[] || (Object) args instanceof Point);
        show("arrays", () -> new Object[] {new Name[1], new Point[1][2], (Object) new Name[0] instanceof Comparable[]});
        show("store", () -> ((Object[]) new Name[1])[0] = "text");
    }
}
