package java.nio.channels;

/** A channel and a group are from different providers. */
public class IllegalChannelGroupException extends IllegalArgumentException {
    public IllegalChannelGroupException() {}
}
