<feed><entry><link href="https://example.com/a"/></entry></feed>
