package javax.microedition.io;

/** A serial port. */
public interface CommConnection extends StreamConnection {
    int getBaudRate();

    /** Gives the rate that it had. A rate that the port does not support changes nothing. */
    int setBaudRate(int baudRate);
}
