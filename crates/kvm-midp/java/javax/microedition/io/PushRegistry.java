package javax.microedition.io;

import java.io.IOException;

/** Nothing starts a MIDlet but its user, so every registration is refused, in the way that the profile provides. */
public class PushRegistry {
    private PushRegistry() {}

    public static void registerConnection(String connection, String midlet, String filter)
            throws ClassNotFoundException, IOException {
        if (connection == null || connection.indexOf(':') < 1 || filter == null) {
            throw new IllegalArgumentException("The connection or the filter is not valid");
        }
        throw new ConnectionNotFoundException("No connection can start a MIDlet: " + connection);
    }

    public static long registerAlarm(String midlet, long time)
            throws ClassNotFoundException, ConnectionNotFoundException {
        throw new ConnectionNotFoundException("No alarm can start a MIDlet");
    }

    public static boolean unregisterConnection(String connection) {
        return false;
    }

    public static String[] listConnections(boolean available) {
        return new String[0];
    }

    public static String getMIDlet(String connection) {
        return null;
    }

    public static String getFilter(String connection) {
        return null;
    }
}
